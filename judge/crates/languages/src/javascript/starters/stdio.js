// $REMARK
const lines = require("fs").readFileSync(0, "utf8").split("\n");
