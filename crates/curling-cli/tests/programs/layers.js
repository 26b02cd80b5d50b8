// A right solution: breadth first, a layer at a time, with a list of broken blocks per position.
const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);

function fewest(width, height, cells) {
  const start = cells.indexOf(2);
  let layer = [[start % width, Math.floor(start / width), []]];
  for (let throws = 1; throws <= 10; throws++) {
    const next = [];
    for (const [x, y, broken] of layer) {
      for (const [dx, dy] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
        for (let steps = 1; ; steps++) {
          const [nx, ny] = [x + dx * steps, y + dy * steps];
          if (nx < 0 || ny < 0 || nx >= width || ny >= height) break;
          const index = ny * width + nx;
          if (cells[index] === 3) return throws;
          if (cells[index] !== 1 || broken.includes(index)) continue;
          if (steps > 1) next.push([nx - dx, ny - dy, [...broken, index]]);
          break;
        }
      }
    }
    layer = next;
  }
  return -1;
}

while (numbers[0] > 0) {
  const [width, height] = numbers.splice(0, 2);
  console.log(fewest(width, height, numbers.splice(0, width * height)));
}
