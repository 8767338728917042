// Strokes on a 24×24 grid.

export const CLOSE = "M6 6l12 12M18 6L6 18";
export const GALLERY = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z";
export const OPEN = "M3 19V5h6l2 3h10v11z";
export const CHECK = "M4 4h16v16H4zM8 12l3 3 5-6";
export const BUG = "M8 9a4 4 0 018 0v7a4 4 0 01-8 0zM8 10h8M4 7l4 3M20 7l-4 3M3 14h5M21 14h-5M4 20l4-3M20 20l-4-3";
export const SHARE = "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8";
export const MENU = "M4 7h16M4 12h16M4 17h16";
export const DICE = "M4 4h16v16H4zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1";
export const STAR = "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3L12 17l-5.6 3.2 1.2-6.3L3 9.6l6.3-.8z";
export const PUZZLE = "M4 8h5V6.5a2.5 2.5 0 015 0V8h5v4h-1.5a2.5 2.5 0 000 5H19v4H4z";
export const BOOK = "M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13";
export const PEEL = "M4 4h16v8l-8 8H4zM20 12h-8v8";
