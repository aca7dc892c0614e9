/** The peer: all-MiniLM-L6-v2, int8, on onnxruntime-web's wasm backend. */
import { Tokenizer } from "/peers/@huggingface/tokenizers/dist/tokenizers.min.mjs";
import * as ort from "/peers/onnxruntime-web/dist/ort.wasm.min.mjs";

const json = async (name) => (await fetch(`/minilm/${name}`)).json();

/** Returns a function from a text to its vector: the mean of the last layer. */
export async function loadMiniLm(threads) {
  ort.env.wasm.numThreads = threads;
  const [session, tokenizer] = await Promise.all([
    ort.InferenceSession.create("/minilm/model_quantized.onnx"),
    Promise.all([json("tokenizer.json"), json("tokenizer_config.json")]).then(
      (files) => new Tokenizer(...files),
    ),
  ]);
  return async (text) => {
    const { ids } = tokenizer.encode(text);
    const tensor = (values) =>
      new ort.Tensor("int64", BigInt64Array.from(values, BigInt), [1, ids.length]);
    const { last_hidden_state: states } = await session.run({
      input_ids: tensor(ids),
      attention_mask: tensor(ids.map(() => 1)),
      token_type_ids: tensor(ids.map(() => 0)),
    });
    const { data } = states;
    const mean = new Float32Array(states.dims[2]);
    for (let i = 0; i < data.length; i++) mean[i % mean.length] += data[i] / ids.length;
    return mean;
  };
}
