
class Main {
    public static void main(String[] args) throws Exception {
        String line = new java.io.BufferedReader(new java.io.InputStreamReader(System.in)).readLine();
        String[] words = line.substring(1, line.length() - 1).split(",");
        int[] numbers = new int[words.length];
        for (int i = 0; i < words.length; i++) numbers[i] = Integer.parseInt(words[i]);
        System.out.println(new Solution().solution(numbers));
    }
}
