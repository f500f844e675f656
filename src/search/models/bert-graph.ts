import { open } from "node:fs/promises";
import protobuf from "protobufjs";

/** The part of onnx.proto that a graph of matrix products needs. */
const ONNX = `
  message Model { int64 irVersion = 1; Graph graph = 7; repeated Opset opsets = 8; }
  message Opset { int64 version = 2; }
  message Graph {
    repeated Node nodes = 1; string name = 2; repeated Tensor weights = 5;
    repeated Value inputs = 11; repeated Value outputs = 12;
  }
  message Node { repeated string inputs = 1; repeated string outputs = 2; string op = 4; repeated Attribute with = 5; }
  message Attribute { string name = 1; float f = 2; int64 i = 3; int32 type = 20; }
  message Tensor {
    repeated int64 dims = 1; int32 type = 2; string name = 8; repeated Pair external = 13; int32 location = 14;
  }
  message Pair { string key = 1; string value = 2; }
  message Value { string name = 1; Type type = 2; }
  message Type { TensorType tensor = 1; }
  message TensorType { int32 element = 1; }
`;
const ELEMENT = { float: 1, int64: 7 };
const ATTRIBUTE = { float: 1, int: 2 };
const EXTERNAL = 1;
/** The first with an Attention operator. */
const OPSET = 23;
const IR_VERSION = 11;

export interface BertConfig {
  num_hidden_layers: number;
  num_attention_heads: number;
  layer_norm_eps: number;
}

interface StoredTensor {
  shape: number[];
  offset: number;
  length: number;
}

/** A safetensors file is the length of a JSON header, the header, and then the bare numbers. */
export async function tensorsIn(path: string): Promise<(name: string) => StoredTensor> {
  const file = await open(path);
  try {
    const read = async (from: number, bytes: number) => (await file.read(Buffer.alloc(bytes), 0, bytes, from)).buffer;
    const headerBytes = Number((await read(0, 8)).readBigUInt64LE());
    const header = JSON.parse((await read(8, headerBytes)).toString());
    return (name) => {
      const { shape, data_offsets: span } = header[name];
      return { shape, offset: 8 + headerBytes + span[0], length: span[1] - span[0] };
    };
  } finally {
    await file.close();
  }
}

/**
 * BERT as an ONNX graph, from `ids`, `positions` and `types` to `states`, for a model published as safetensors. It
 * holds no weight: each points into the file named `location`, which the runtime maps.
 */
export function bertGraph(config: BertConfig, location: string, tensor: (name: string) => StoredTensor): Uint8Array {
  const nodes: object[] = [];
  const weights: object[] = [];
  const node = (op: string, inputs: string[], attributes: object[] = [], output = `v${nodes.length}`): string => {
    nodes.push({ op, inputs, outputs: [output], with: attributes });
    return output;
  };
  const weight = (name: string): string => {
    const { shape, offset, length } = tensor(name);
    const external = Object.entries({ location, offset, length }).map(([key, value]) => ({ key, value: `${value}` }));
    weights.push({ name, dims: shape, type: ELEMENT.float, location: EXTERNAL, external });
    return name;
  };
  const add = (a: string, b: string): string => node("Add", [a, b]);
  const dense = (name: string, x: string): string =>
    add(node("MatMul", [x, node("Transpose", [weight(`${name}.weight`)])]), weight(`${name}.bias`));
  const norm = (name: string, x: string): string =>
    node(
      "LayerNormalization",
      [x, weight(`${name}.LayerNorm.weight`), weight(`${name}.LayerNorm.bias`)],
      [{ name: "epsilon", type: ATTRIBUTE.float, f: config.layer_norm_eps }],
    );
  const lookUp = (table: string, rows: string): string =>
    node("Gather", [weight(`embeddings.${table}_embeddings.weight`), rows]);
  const heads = ["q_num_heads", "kv_num_heads"].map((name) => ({
    name,
    type: ATTRIBUTE.int,
    i: config.num_attention_heads,
  }));

  let x = norm(
    "embeddings",
    add(add(lookUp("word", "ids"), lookUp("position", "positions")), lookUp("token_type", "types")),
  );
  for (let at = 0; at < config.num_hidden_layers; at++) {
    const layer = `encoder.layer.${at}`;
    const projected = ["query", "key", "value"].map((part) => dense(`${layer}.attention.self.${part}`, x));
    const attended = dense(`${layer}.attention.output.dense`, node("Attention", projected, heads));
    x = norm(`${layer}.attention.output`, add(attended, x));
    const widened = node("Gelu", [dense(`${layer}.intermediate.dense`, x)]);
    x = norm(`${layer}.output`, add(dense(`${layer}.output.dense`, widened), x));
  }
  node("Identity", [x], [], "states");

  const value = (name: string, element: number) => ({ name, type: { tensor: { element } } });
  const inputs = ["ids", "positions", "types"].map((name) => value(name, ELEMENT.int64));
  const graph = { name: "bert", nodes, weights, inputs, outputs: [value("states", ELEMENT.float)] };
  const model = protobuf.parse(`syntax = "proto3"; ${ONNX}`).root.lookupType("Model");
  return model.encode({ irVersion: IR_VERSION, opsets: [{ version: OPSET }], graph }).finish();
}
