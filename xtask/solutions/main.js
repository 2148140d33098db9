
console.log(String(solution(JSON.parse(require("fs").readFileSync(0, "utf8")))));
