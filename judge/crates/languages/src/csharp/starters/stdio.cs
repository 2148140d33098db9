using System;

public class Solution {
    // $REMARK
    public static void Main() {
    }
}
