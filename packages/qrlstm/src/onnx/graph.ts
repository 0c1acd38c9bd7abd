import type { onnx } from 'onnx-proto';

/** The values of `TensorProto.DataType`. */
export const DATA_TYPES = { float32: 1, int64: 7, float64: 11 } as const;
/** The values of `AttributeProto.AttributeType`. */
const ATTRIBUTE_TYPES = { float: 1, int: 2, string: 3, ints: 7 } as const;
const OPSET_VERSION = 17;
const IR_VERSION = 8;

/** A number is an integer attribute; write a real one as `{ float }`. */
export type OnnxAttributes = Record<string, number | number[] | string | { float: number }>;

function encodeAttribute([name, value]: [string, OnnxAttributes[string]]): onnx.IAttributeProto {
  if (typeof value === 'number') return { name, type: ATTRIBUTE_TYPES.int, i: value };
  if (typeof value === 'string') return { name, type: ATTRIBUTE_TYPES.string, s: new TextEncoder().encode(value) };
  if (Array.isArray(value)) return { name, type: ATTRIBUTE_TYPES.ints, ints: value };
  return { name, type: ATTRIBUTE_TYPES.float, f: value.float };
}

function describeValue(name: string, rowShape: number[]): onnx.IValueInfoProto {
  const dim = [{ dimParam: 'rows' }, ...rowShape.map((dimValue) => ({ dimValue }))];
  return { name, type: { tensorType: { elemType: DATA_TYPES.float32, shape: { dim } } } };
}

/** An ONNX graph of opset 17 under construction. Values are referred to by name, and their first axis is the rows. */
export class OnnxGraph {
  private readonly nodes: onnx.INodeProto[] = [];
  private readonly initializers: onnx.ITensorProto[] = [];
  private readonly inputs: onnx.IValueInfoProto[] = [];

  /** Appends an operator, and returns the name of its output at `outputIndex`. */
  addNode(operator: string, inputs: string[], attributes: OnnxAttributes = {}, outputIndex: number = 0): string {
    const name = `${operator}_${this.nodes.length}`;
    // TopK is the only operator here whose second output is not optional.
    const outputCount = operator === 'TopK' ? 2 : outputIndex + 1;
    const output = Array.from({ length: outputCount }, (_, index) => `${name}_${index}`);
    this.nodes.push({
      name,
      opType: operator,
      input: inputs,
      output,
      attribute: Object.entries(attributes).map(encodeAttribute),
    });
    return output[outputIndex];
  }

  /** Appends a constant tensor, and returns its name. */
  addConstant(
    values: ArrayLike<number>,
    shape: number[] = [values.length],
    type: keyof typeof DATA_TYPES = 'float32',
  ): string {
    const name = `constant_${this.initializers.length}`;
    const { buffer } =
      type === 'int64'
        ? BigInt64Array.from(Array.from(values, BigInt))
        : (type === 'float32' ? Float32Array : Float64Array).from(values);
    this.initializers.push({ name, dims: shape, dataType: DATA_TYPES[type], rawData: new Uint8Array(buffer) });
    return name;
  }

  /** Declares a float32 input, and returns it as float64, in which scaling is computed. */
  addInput(name: string, rowShape: number[]): string {
    this.inputs.push(describeValue(name, rowShape));
    return this.cast(name, 'float64');
  }

  addIntegers(values: number[]): string {
    return this.addConstant(values, [values.length], 'int64');
  }

  addFloat64(values: number | readonly number[], shape?: number[]): string {
    return typeof values === 'number'
      ? this.addConstant([values], [], 'float64')
      : this.addConstant(values, shape, 'float64');
  }

  cast(x: string, type: keyof typeof DATA_TYPES): string {
    return this.addNode('Cast', [x], { to: DATA_TYPES[type] });
  }

  /** Keeps the rows, and gives each the shape `rowShape`. */
  reshapeRows(x: string, rowShape: number[]): string {
    return this.addNode('Reshape', [x, this.addIntegers([0, ...rowShape])]);
  }

  slice(x: string, axis: number, start: number, end: number): string {
    return this.addNode('Slice', [x, ...[start, end, axis].map((value) => this.addIntegers([value]))]);
  }

  gather(x: string, axis: number, indexes: number[]): string {
    return this.addNode('Gather', [x, this.addIntegers(indexes)], { axis });
  }

  /** The axis remains, with a length of 1. */
  sumAxis(x: string, axis: number): string {
    return this.addNode('ReduceSum', [x, this.addIntegers([axis])]);
  }

  /** Sorts the last axis, whose length is `length`, in ascending order. */
  sortLastAxis(x: string, length: number): string {
    return this.addNode('TopK', [x, this.addIntegers([length])], { largest: 0 });
  }

  /** The model whose one output, `name`, is `value` as float32. */
  toModel(name: string, value: string, rowShape: number[], metadata: Record<string, unknown>): onnx.IModelProto {
    const output = { opType: 'Identity', input: [this.cast(value, 'float32')], output: [name] };
    return {
      irVersion: IR_VERSION,
      opsetImport: [{ domain: '', version: OPSET_VERSION }],
      producerName: '@gold/qrlstm',
      metadataProps: Object.entries(metadata).map(([key, entry]) => ({ key, value: JSON.stringify(entry) })),
      graph: {
        name: 'forecast',
        node: [...this.nodes, output],
        initializer: this.initializers,
        input: this.inputs,
        output: [describeValue(name, rowShape)],
      },
    };
  }
}
