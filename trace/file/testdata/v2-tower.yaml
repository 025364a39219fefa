format: hanoi-trace/2
program: {name: "mine.py", language: python, source: "def hanoi(n, start, goal, spare):\n    if n > 1: hanoi(n - 1, start, spare, goal)\n    print(\"disk\", n, start, \"->\", goal)\n    if n > 1: hanoi(n - 1, start, goal, spare)\n\nhanoi(int(input()), \"A\", \"C\", \"B\")\n"}
input: "2\n"
pegs: [A, B, C]
start: {A: [1, 2], B: [], C: []}
goal: {A: [], B: [], C: [1, 2]}
outcome: finished
steps: 11
moves: 3
events:
  - {step: 1, kind: enter, depth: 0, call: main}
  - {step: 2, kind: enter, depth: 1, call: hanoi, args: {"n": "2", start: A, goal: C, spare: B}, line: 6, defined: 1}
  - {step: 3, kind: enter, depth: 2, call: hanoi, args: {"n": "1", start: A, goal: B, spare: C}, line: 2, defined: 1}
  - {step: 4, kind: move, depth: 2, disk: 1, from: A, to: B, line: 3, text: "disk 1 A -> B\n"}
  - {step: 5, kind: return, depth: 2, call: hanoi, line: 4}
  - {step: 6, kind: move, depth: 1, disk: 2, from: A, to: C, line: 3, text: "disk 2 A -> C\n"}
  - {step: 7, kind: enter, depth: 2, call: hanoi, args: {"n": "1", start: A, goal: C, spare: B}, line: 4, defined: 1}
  - {step: 8, kind: move, depth: 2, disk: 1, from: A, to: C, illegal: empty-peg, line: 3, text: "disk 1 A -> C\n", note: "Peg A is empty by now."}
  - {step: 9, kind: return, depth: 2, call: hanoi, line: 4}
  - {step: 10, kind: return, depth: 1, call: hanoi, line: 4}
  - {step: 11, kind: return, depth: 0, call: main}
