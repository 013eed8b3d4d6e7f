// Starts oclcc-lsp, and dims the regions that #if skips. The server does all the rest.
"use strict";

const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

/** @type {Map<string, vscode.Range[]>} the inactive regions, by the document's URI */
const inactive = new Map();
const dimmed = vscode.window.createTextEditorDecorationType({ opacity: "0.5", isWholeLine: true });

/** @returns {void} */
function dim() {
  for (const editor of vscode.window.visibleTextEditors)
    editor.setDecorations(dimmed, inactive.get(editor.document.uri.toString()) ?? []);
}

/** @returns {Promise<void>} */
async function start() {
  const settings = vscode.workspace.getConfiguration("oclcc");
  const command = settings.get("server", "oclcc-lsp");
  const started = new LanguageClient("oclcc", "oclcc", { command }, {
    documentSelector: [
      { language: "opencl", scheme: "file" },
      { language: "opencl", scheme: "untitled" },
      { pattern: "**/*.h", scheme: "file" }, // the server is quiet unless a kernel includes it
    ],
    initializationOptions: { options: settings.get("options"), database: settings.get("database") },
    synchronize: { configurationSection: "oclcc" },
  });
  started.registerFeature({
    fillClientCapabilities(capabilities) {
      Object.assign(capabilities.textDocument ?? {},
                    { inactiveRegionsCapabilities: { inactiveRegions: true } });
    },
    initialize() {},
    clear() {},
    getState: () => ({ kind: "static" }),
  });
  started.onNotification("textDocument/inactiveRegions", async ({ textDocument, regions }) => {
    inactive.set(textDocument.uri, await started.protocol2CodeConverter.asRanges(regions));
    dim();
  });
  client = started;
  await started.start().catch(() => vscode.window.showErrorMessage(
    `Cannot run '${command}'. Install oclcc, or set oclcc.server to the path of oclcc-lsp.`));
}

/** @returns {Promise<void>} */
async function deactivate() {
  if (client?.isRunning()) await client.stop();
}

/** @returns {Promise<void>} */
async function restart() {
  await deactivate();
  await start();
}

/**
 * @param {vscode.ExtensionContext} context
 * @returns {Promise<void>}
 */
async function activate(context) {
  context.subscriptions.push(
    dimmed,
    vscode.commands.registerCommand("oclcc.restart", restart),
    vscode.window.onDidChangeVisibleTextEditors(dim),
    vscode.workspace.onDidCloseTextDocument((document) => inactive.delete(document.uri.toString())),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("oclcc.server")) void restart();
    }));
  await start();
}

module.exports = { activate, deactivate };
