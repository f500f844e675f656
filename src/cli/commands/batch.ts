import { existsSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { AlidadeError, messageOf } from "../../core/errors.js";
import { decodeText, plural } from "../../core/text.js";
import type { Dispatch } from "../../plan/batch/batch.js";
import type { Entry } from "../../plan/batch/job.js";
import { ADDRESS_FORM, parseAddress, type QueueAddress } from "../../plan/batch/queue/address.js";
import type { BatchReport } from "../../plan/batch/report.js";
import type { Progress } from "../../run/stages.js";
import type { Workspace } from "../../workspace/workspace.js";
import { batchLines } from "../render/batch.js";
import { type Session, withSession } from "../session.js";
import { print, say, UsageError } from "../terminal.js";
import { parseJson } from "../tool-command.js";

const MAX_FILE_MB = 200;
const LOG_EVERY_MS = 5000;

interface BatchOptions {
  each?: string;
  overwrite?: boolean;
  queue?: string;
  workers?: number;
}

const workersOption = (): Option =>
  new Option("--workers <n>", "QGIS workers on this machine (default: one a core, up to 4)").argParser((text) => {
    if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number from 1.");
    return Number(text);
  });

/** Not one of Commander's parsers, since its errors quote what was typed, password and all. */
function addressOf(text: string): QueueAddress {
  const address = parseAddress(text, process.env.ALIDADE_QUEUE_PASSWORD);
  if (!address) throw new UsageError("INVALID_ARGUMENT", `--queue takes ${ADDRESS_FORM}.`);
  return address;
}

async function readEntries(workspace: Workspace, file: string, each: string | undefined): Promise<Entry[]> {
  const path = [resolve(file), resolve(workspace.root, file)].find((one) => existsSync(one));
  if (!path) throw new AlidadeError("FILE_NOT_FOUND", `There is no ${file}, here or in the workspace.`);
  if (statSync(path).size > MAX_FILE_MB * 2 ** 20)
    throw new AlidadeError("BATCH_TOO_LARGE", `${file} is larger than ${MAX_FILE_MB} MB. Split it.`);
  let text: string;
  try {
    text = decodeText(readFileSync(path));
  } catch (error) {
    throw new AlidadeError("INVALID_JOB", `${file} cannot be read: ${messageOf(error)}.`);
  }
  if (!each) return (await import("../../plan/batch/read.js")).readLines(text);
  return (await import("../../plan/batch/template.js")).expandTemplate(workspace, parseJson(text, file), each);
}

/** A bar on a terminal; in a log, a line now and then. */
function progressShown({ bar }: Session): (progress: Progress) => void {
  if (process.stderr.isTTY) return bar.update;
  let loggedAt = Date.now();
  return ({ message }) => {
    if (Date.now() - loggedAt < LOG_EVERY_MS) return;
    loggedAt = Date.now();
    say(message);
  };
}

async function queued({ engine, bar }: Session, address: QueueAddress): Promise<Dispatch> {
  const { onQueue } = await import("../../plan/batch/queue/submit.js");
  return onQueue(engine.workspace, address, () => {
    bar.stop();
    say(`Waiting for a worker. Start one on this workspace with: alidade worker --queue ${address.label}`);
  });
}

async function batch(file: string, { each, overwrite, queue, workers }: BatchOptions, command: Command): Promise<void> {
  const address = queue === undefined ? undefined : addressOf(queue);
  const { startBatch } = await import("../../api/tools/batch.js");
  const work = async (session: Session): Promise<void> => {
    const { engine, context } = session;
    const entries = await readEntries(engine.workspace, file, each);
    const options = { overwrite, dispatch: address && (await queued(session, address)) };
    const request = { file, each, overwrite, queue: address?.label };
    const reply = await startBatch(engine, request, entries, options, {
      ...context,
      onProgress: progressShown(session),
    });
    session.show(reply, () => batchLines(reply as BatchReport));
    if (!reply.all_done) process.exitCode = 1;
  };
  await withSession(command, work, workers ? { workers } : {});
}

async function worker({ queue, workers }: { queue: string; workers?: number }, command: Command): Promise<void> {
  const address = addressOf(queue);
  const { workQueue } = await import("../../plan/batch/queue/work.js");
  const work = ({ engine, json, context }: Session): Promise<void> =>
    workQueue(engine, address, context.signal, {
      onReady: (name) =>
        say(`Taking jobs from ${name} at ${address.label}, with ${plural(engine.pool.status.size, "QGIS worker")}.`),
      onResult: (run, result) =>
        print([
          json ? JSON.stringify({ run, ...result }) : `${run} ${result.status} ${result.error?.code ?? ""}`.trim(),
        ]),
      onTrouble: ({ code, message }) => say(`warning ${code}: ${message} Still trying.`),
    });
  await withSession(command, work, workers ? { workers } : {});
}

export function addBatchCommands(program: Command): void {
  program
    .command("batch <file>")
    .summary("Run many jobs")
    .description(
      'Runs a file of jobs, one {"operation", "arguments"} or {"plan"} a line, in any order. Goes on past a failure, ' +
        "and skips what is done and unchanged.",
    )
    .option("--each <glob>", "the file is one job, run for each match with {path} {dir} {name} {stem} filled in")
    .option("--overwrite", "replace outputs that are out of date")
    .option("--queue <url>", "send the jobs to `alidade worker` processes through Redis (redis://host:port)")
    .addOption(workersOption())
    .action(batch);
  program
    .command("worker")
    .summary("Take a batch's jobs from a queue")
    .description("Runs the jobs that `alidade batch --queue` sends for this workspace, until it is stopped.")
    .requiredOption("--queue <url>", "redis://host:port; the password may be in ALIDADE_QUEUE_PASSWORD")
    .addOption(workersOption())
    .action(worker);
}
