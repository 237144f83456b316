export default function sayWhatWasSkipped() {
  console.log(
    [
      "Skipped here, and run by .ci/run:",
      "  npm run test:browser    the pages in Chromium",
      "  npm run test:postgres   the store, queue and server on PostgreSQL",
      "  npm run test:strain     floods, crashes and large imports",
    ].join("\n"),
  );
}
