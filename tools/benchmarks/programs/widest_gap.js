const [, ...values] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
console.log(Math.max(...values) - Math.min(...values));
