object Solution {
  // $REMARK
  def main(args: Array[String]): Unit = {
    val lines = scala.io.Source.stdin.getLines().toVector
  }
}
