import { z } from "zod";

const MAX_PROMPT = 10_000;
const MAX_ANSWERS = 50;
const MAX_LAYERS = 300;
const text = z.string().max(2000);

const layerSchema = z.strictObject({
  name: text,
  path: text.describe("In the workspace."),
  kind: text.nullish(),
  selected_path: text.nullish().describe("A file that holds only its selected features."),
});

export const workflowRequestSchema = z.strictObject({
  prompt: z.string().trim().min(1).max(MAX_PROMPT).describe("What is wanted, in plain language."),
  answers: z
    .record(text, text)
    .refine((answers) => Object.keys(answers).length <= MAX_ANSWERS, `give at most ${MAX_ANSWERS} answers`)
    .optional()
    .describe("Each question's text, with its answer. Send them all, with the same prompt."),
  execute: z.boolean().optional().describe("Run the plan too. It still asks before it replaces a file."),
  context: z
    .strictObject({ layers: z.array(layerSchema).max(MAX_LAYERS) })
    .optional()
    .describe("The open project."),
});

export const questionSchema = z.object({ question: z.string(), options: z.array(z.string()).optional() });

export type WorkflowRequest = z.infer<typeof workflowRequestSchema>;
export type Question = z.infer<typeof questionSchema>;
