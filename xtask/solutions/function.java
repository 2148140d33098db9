class Solution {
    public long solution(int[] numbers) {
        long best = numbers[0], endingHere = 0;
        for (int number : numbers) {
            endingHere = Math.max(endingHere, 0) + number;
            best = Math.max(best, endingHere);
        }
        return best;
    }
}
