/** The global styles of a careless page: on every tag, on our class names, inherited, and on `rem`. */
export const HOSTILE_CSS = `
  html { font-size: 3px !important; direction: rtl }
  * {
    color: lime !important;
    font: italic 900 31px / 3 monospace !important;
    letter-spacing: 7px !important;
    word-spacing: 20px !important;
    text-align: right !important;
    text-decoration: underline wavy red !important;
    text-indent: 40px !important;
    text-shadow: 3px 3px red !important;
    text-transform: uppercase !important;
    white-space: pre !important;
    list-style: square inside !important;
    fill: red !important;
    stroke: red !important;
    stroke-dasharray: 1 !important;
    box-sizing: content-box !important;
    --gold: red; --team: red; --room: 1px; --tile: 1px; --radius: 50%; --text: red;
  }
  button, p, ul, svg, canvas, .frame, .board, .tile, .title, .dialogue { display: none !important }
`;
