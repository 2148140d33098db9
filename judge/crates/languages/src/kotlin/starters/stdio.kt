// $REMARK
fun main() {
    val lines = generateSequence(::readLine).toList()
}
