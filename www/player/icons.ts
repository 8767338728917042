// Strokes on a 24×24 grid.

export const PENCIL = "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4";
export const RECTANGLE = "M4 6h16v12H4z";
export const FILL = "M11 4l7 7-7 7-7-7zM4 11h14M20 16q3 4 0 4t0-4";
export const STAMP = "M5 20h14M5 17v-3h5c0-3-1-4-1-7a3 3 0 016 0c0 3-1 4-1 7h5v3z";
export const UNDO = "M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-3";
export const REDO = "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3";
export const CLEAR = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13";
export const PLUS = "M12 5v14M5 12h14";
export const MINUS = "M5 12h14";
export const FIT = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
export const FOLLOW = "M12 2v5M12 17v5M2 12h5M17 12h5M12 6a6 6 0 100 12 6 6 0 000-12";
export const FIRST = "M6 6v12M17 6l-6 6 6 6";
export const BACK = "M15 6l-6 6 6 6";
export const NEXT = "M9 6l6 6-6 6";
export const LAST = "M18 6v12M7 6l6 6-6 6";
export const PLAY = "M8 5l11 7-11 7z";
export const PAUSE = "M8 5v14M16 5v14";
export const RESTART = "M4 4v5h5M4.5 9A8 8 0 114 13";
export const HINT = "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z";
export const TURN = "M4 13h10v7H4zM11 5h4a4 4 0 014 4v3M16 10l3 3 3-3";
export const NUMBERS = "M10 4L8 20M16 4l-2 16M4 9h16M4 15h16";
export const LAYERS = "M12 4l9 4.5-9 4.5-9-4.5zM3 12.5l9 4.5 9-4.5M3 16.5l9 4.5 9-4.5";
export const PRESENT = "M3 5h18v11H3zM12 16v4M8 20h8";
export const NEVER = "M12 4a8 8 0 100 16 8 8 0 000-16M6.5 6.5l11 11";
export const TICK = "M5 13l4 4L19 7";
export const FLAG = "M6 21V4h12l-3 4 3 4H6";
