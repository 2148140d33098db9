# $REMARK
lines = STDIN.readlines(chomp: true)
