function solution(numbers) {
  let best = numbers[0], endingHere = 0;
  for (const number of numbers) {
    endingHere = Math.max(endingHere, 0) + number;
    best = Math.max(best, endingHere);
  }
  return best;
}
