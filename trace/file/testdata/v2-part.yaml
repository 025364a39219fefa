format: hanoi-trace/2
program: {name: "fib.py", language: python, source: "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n\nfib(5)\n"}
input: "3\n"
outcome: finished
steps: 32
moves: 0
window: {first: 14, last: 22}
fold: 3
whole: {repeats: 9}
before:
    - {step: 1, kind: enter, depth: 0, call: main}
    - {step: 2, kind: enter, depth: 1, call: fib, args: {"n": "5"}, line: 4, defined: 1}
    - {step: 3, kind: enter, depth: 2, call: fib, args: {"n": "4"}, line: 2, defined: 1, gap: {steps: 10, moves: 0, calls: 5, height: 3}}
after:
    - {step: 30, kind: return, depth: 2, call: fib, value: "2", line: 2, gap: {steps: 2, moves: 0, calls: 1, height: 1}}
    - {step: 31, kind: return, depth: 1, call: fib, value: "5", line: 2}
    - {step: 32, kind: return, depth: 0, call: main}
events:
  - {step: 14, kind: enter, depth: 3, call: fib, args: {"n": "2"}, line: 2, defined: 1, repeats: 5, folded: {steps: 6, moves: 0}, inside: {calls: 2, height: 1, value: "1", line: 2}}
  - {step: 20, kind: return, depth: 2, call: fib, value: "3", line: 2}
  - {step: 21, kind: enter, depth: 2, call: fib, args: {"n": "3"}, line: 2, defined: 1, repeats: 4}
  - {step: 22, kind: enter, depth: 3, call: fib, args: {"n": "2"}, line: 2, defined: 1, repeats: 5, folded: {steps: 6, moves: 0}, inside: {calls: 2, height: 1, value: "1", line: 2}}
