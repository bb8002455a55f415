// The build turns these into the text of the file, bundled for a browser.
declare module "*?inline" {
  const text: string;
  export default text;
}
