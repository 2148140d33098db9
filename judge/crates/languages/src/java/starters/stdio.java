import java.util.Scanner;

public class Solution {
    // $REMARK
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
    }
}
