// Strokes on a 24×24 grid.

export const CLOSE = "M6 6l12 12M18 6L6 18";
export const GALLERY = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z";
export const OPEN = "M3 19V5h6l2 3h10v11z";
export const CHECK = "M4 4h16v16H4zM8 12l3 3 5-6";
export const SHARE = "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8";
export const MENU = "M4 7h16M4 12h16M4 17h16";
export const OPTIONS = "M4 8h9M17 8h3M4 16h3M11 16h9M15 5v6M9 13v6";
export const DICE = "M4 4h16v16H4zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1";
export const STAR = "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3L12 17l-5.6 3.2 1.2-6.3L3 9.6l6.3-.8z";
export const PEEL = "M4 4h16v8l-8 8H4zM20 12h-8v8";
export const SKIP = "M6 6l6 6-6 6M13 6l6 6-6 6";
export const SKIP_BACK = "M18 6l-6 6 6 6M11 6l-6 6 6 6";
export const PRINT = "M7 8V4h10v4M7 17H4V8h16v9h-3M7 13h10v7H7z";
export const BACKUP = "M12 4v11M8 11l4 4 4-4M5 15v5h14v-5";
export const SET = "M4 5h4v4H4zM4 15h4v4H4zM12 7h8M12 17h8";
