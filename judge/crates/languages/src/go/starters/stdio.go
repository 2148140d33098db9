package main

// $REMARK
func main() {
}
