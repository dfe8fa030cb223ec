// What the page and the server say to each other. Cells count from 0 in reading order, and the value 0 is none.

/** A puzzle. Only the server reads `puzzle`; the rest is there to be shown. */
interface Design {
  puzzle: string;
  symbols: string;
  title: string;
  side: number;
  spellings: string[];
  givens: number[];
  regions: number[];
  clues: Clue[];
}

interface Clue {
  rule: string;
  value: number | null;
  values: number[] | null;
  text: string;
  cells: number[];
}

/** A puzzle and what the player has written in it. */
interface Work {
  design: Design;
  entries: number[];
  marks: number[][];
}

interface Shelf {
  designs: Design[];
  notes: string[];
}

interface Start {
  /** It differs for each run of the server. */
  run: string;
  shelf: Shelf;
  seconds: number;
  pdf: boolean;
  kinds: string[];
  difficulties: string[];
  methods: string[];
  solvers: { name: string; summary: string }[];
}

type Edit =
  | { kind: "givens" | "region"; cells: number[]; value: number }
  | { kind: "boxes" }
  | { kind: "add"; rule: string; cells: number[]; numbers: number[] }
  | { kind: "remove"; clues: number[] };

interface Drawn {
  svg: string;
}

interface Graded extends Drawn {
  status: "correct" | "incomplete" | "wrong" | "invalid" | "unknown";
  message?: string;
  wrong: string[];
  empty?: number;
}

interface Hints {
  frames: (Drawn & { text: string })[];
  placed?: { cell: number; value: number } | null;
  wrong?: boolean;
}

interface Survey extends Drawn {
  status: "unique" | "multiple" | "unsolvable" | "unknown" | "unfinished";
  message?: string;
  differ?: string[];
  redundant?: string[];
  candidates?: number[][][];
  /** Whether more time would show no more. */
  final: boolean;
}

interface Happening {
  action: string;
  cell?: string;
  value?: number;
  by?: string;
  depth: number;
  nodes: number;
  revisions: number;
  changes: { cell: string; values: number[] }[];
  text: string;
}

interface Recording {
  status: string;
  message?: string;
  start: number[][][];
  events: Happening[];
  complete: boolean;
}

interface QueensRun extends Drawn {
  frames: { action: string; step: number; conflicts: number; board: number[]; attackers: number[] }[];
  complete: boolean;
  chart?: string;
}

interface Trial {
  solver: string;
  status: string;
  seconds?: number;
  [column: string]: string | number | undefined;
}

/** Each call's question and answer. */
interface Calls {
  start: [null, Start];
  read: [Blob, Shelf];
  generate: [{ side: number; difficulty?: string; kind?: string; empty?: boolean }, Design];
  draw: [Work, Drawn];
  check: [Work, Graded];
  hint: [Work, Hints];
  explain: [{ design: Design; from: number }, { frames: { text: string; svg: string | null }[] }];
  edit: [{ design: Design; edit: Edit }, Design];
  survey: [{ design: Design; glance: boolean; candidates: boolean; differences: boolean; needless: boolean }, Survey];
  export: [{ design: Design; format: string }, { text?: string; bytes?: number[]; warnings?: string[] }];
  record: [{ design: Design; method: string; strategy: string; forced: boolean }, Recording];
  moment: [{ design: Design; domains: number[][]; placed: number[]; cell?: number; by?: number; lost?: number }, Drawn];
  queens: [{ size: number; method: string; seed: number; restarts: number }, QueensRun];
  trial: [{ design: Design; solver: string; presolve: boolean }, Trial];
  chart: [Trial[], Drawn];
  model: [{ design: Design; paradigm: string; presolve: boolean }, { text: string }];
}

type Ask = <Name extends keyof Calls>(name: Name, question: Calls[Name][0]) => Promise<Calls[Name][1]>;

/** One of the page's three uses. */
interface Mode {
  /** Shows the work anew. */
  refresh(): void;
  /** Ends whatever is playing. */
  leave?(): void;
  /** A value was typed or tapped. Those of one `group` are parts of one number, and replace each other. */
  enter?(value: number, how: { pencil: boolean; group: object }): void;
  erase?(): void;
  /** Takes a key before anything else does, and says whether it did. */
  press?(key: string): boolean;
  /** The selection has changed. `dragged` is set at the end of a drag. */
  select?(dragged: boolean): void;
}
