#include <iostream>
#include <string>

using namespace std;

// $REMARK
int main() {
    return 0;
}
