export const STYLE = `
:root { color-scheme: light dark; --rule: light-dark(#d5dae0, #3a424c); --faint: light-dark(#59636e, #a3adb8); }
* { box-sizing: border-box; }
body { margin: 0; height: 100vh; display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr) 250px;
  font: 13px/1.45 system-ui, sans-serif; color: light-dark(#1c2128, #e6eaef); background: light-dark(#fff, #1b1f24); }
body > p { grid-column: 1 / -1; margin: auto; padding: 16px; color: var(--faint); }
main { position: relative; background: #f7f8f6; color: #1c2128; }
canvas { position: absolute; width: 100%; height: 100%; cursor: grab; touch-action: none; outline-offset: -2px; }
nav { position: absolute; top: 10px; left: 10px; display: grid; gap: 4px; }
button { width: 32px; height: 32px; padding: 0; border: 1px solid #c3cad2; border-radius: 6px; background: #fff;
  color: inherit; font: inherit; cursor: pointer; }
.scale { position: absolute; left: 12px; bottom: 12px; border: 2px solid; border-top: 0; background: #fffd;
  text-align: center; font-size: 12px; white-space: nowrap; pointer-events: none; }
aside { overflow: auto; padding: 0 14px 12px; border-left: 1px solid var(--rule); overflow-wrap: anywhere; }
aside p { margin: 4px 0; color: var(--faint); font-size: 12px; }
ul { list-style: none; margin: 0 0 8px; padding: 0; }
li, table { padding: 9px 0; border-bottom: 1px solid var(--rule); }
label { display: flex; align-items: center; gap: 6px; font-weight: 600; cursor: pointer; }
input { margin: 0; flex: none; }
.badge { padding: 1px 8px; border-radius: 9px; white-space: nowrap; }
.swatch { display: inline-block; flex: none; width: 11px; height: 11px; border-radius: 2px; }
.point { border-radius: 50%; }
.line { height: 3px; }
.ramp { display: block; height: 10px; margin-top: 6px; border-radius: 2px; }
.ends { display: flex; justify-content: space-between; }
.classes { display: flex; flex-wrap: wrap; gap: 0 12px; }
table { width: 100%; table-layout: fixed; padding-top: 0; }
caption { padding: 10px 0 4px; text-align: left; font-weight: 600; }
th { width: 40%; text-align: left; font-weight: 400; color: var(--faint); vertical-align: top; }
@media (max-width: 520px) { body { grid-template: minmax(0, 3fr) minmax(0, 2fr) / minmax(0, 1fr); } aside { border: 0; } }
`;
