import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { AlidadeError } from "../../core/errors.js";
import { cachePath } from "../../core/package.js";
import { readCached, writeCached } from "./cache-file.js";
import { downloadFiles } from "./download.js";
import { ENCODER, VECTOR_RECIPES } from "./lock.js";
import { folderFaults, requireModelFiles } from "./model-files.js";
import { loadSentenceEncoder, type SentenceEncoder } from "./sentence-encoder.js";
import { distilTable, staticEmbedder } from "./static-table.js";
import type { Task } from "./task.js";
import { loadWordPieces, type WordPieces } from "./tokenizer.js";
import type { Embed } from "./vectors.js";

/** The pinned model in one folder, and the static table distilled from it. Each part loads once, when asked for. */
export class Model {
  readonly folder: string;
  /** The user named the folder, so what is in it is theirs. */
  readonly isUsers: boolean;
  readonly #tablePath = cachePath("models", `static-table-${VECTOR_RECIPES.static}.bin`);
  #pieces?: WordPieces;
  #table?: Int8Array;
  #encoder?: Promise<SentenceEncoder>;

  constructor(folder: string | undefined = process.env.ALIDADE_MODEL_DIR) {
    this.isUsers = Boolean(folder);
    this.folder = folder ? resolve(folder) : cachePath("models", ENCODER.revision);
  }

  /** A quick look, which checks no hash. */
  get seemsReady(): boolean {
    const files = Object.keys(ENCODER.files).map((name) => join(this.folder, name));
    return [...files, this.#tablePath].every((path) => existsSync(path));
  }

  /** A damaged file in the cache is fetched again; one in the user's folder is refused, never replaced. */
  async download(task: Task): Promise<void> {
    const { missing, altered } = await folderFaults(ENCODER, this.folder);
    await downloadFiles(ENCODER, this.isUsers ? missing : [...missing, ...altered], this.folder, task);
  }

  async distil(task: Task): Promise<void> {
    const { vocabularySize } = await this.#wordPieces();
    if (await this.#readTable()) return;
    this.#table = await distilTable(await this.encoder(), vocabularySize, task);
    await writeCached(this.#tablePath, new Uint8Array(this.#table.buffer));
  }

  async staticEmbedder(): Promise<Embed> {
    const pieces = await this.#wordPieces();
    const table = await this.#readTable();
    if (!table) throw new AlidadeError("MODEL_NOT_PREPARED", "The static table has not been distilled yet.");
    const embed = staticEmbedder(table, pieces);
    return async (texts) => texts.map(embed);
  }

  async encoder(): Promise<SentenceEncoder> {
    const pieces = await this.#wordPieces();
    this.#encoder ??= loadSentenceEncoder(this.folder, pieces);
    return this.#encoder;
  }

  async close(): Promise<void> {
    const encoder = await this.#encoder?.catch(() => undefined);
    this.#encoder = undefined;
    await encoder?.close();
  }

  /** Every use of the model passes through here, so none sees a file with the wrong hash. */
  async #wordPieces(): Promise<WordPieces> {
    if (this.#pieces) return this.#pieces;
    await requireModelFiles(ENCODER, this.folder);
    this.#pieces = await loadWordPieces(this.folder);
    return this.#pieces;
  }

  async #readTable(): Promise<Int8Array | undefined> {
    if (this.#table) return this.#table;
    const bytes = await readCached(this.#tablePath);
    this.#table ??= bytes && new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
    return this.#table;
  }
}
