"""Whole outputs, as a notebook or a terminal lays them out, and where the search must lead."""

ENTRY = "reference/troubleshooting/#"
LOAD = "reference/api/#load-errors"
NO_ENTRY = "python/#errors"

INPUT_DIM = """\
/usr/local/lib/python3.13/dist-packages/keras/src/layers/core/dense.py:106: UserWarning: Do not \
pass an `input_shape`/`input_dim` argument to a layer. When using Sequential models, prefer using \
an `Input(shape)` object as the first layer in the model instead.
  super().__init__(activity_regularizer=activity_regularizer, **kwargs)
"""
KERAS = """\
Exception encountered when calling Sequential.call().

\x1b[1m{}\x1b[0m

Arguments received by Sequential.call():
  • inputs=tf.Tensor(shape=(32, 8), dtype=float32)
  • training=True
  • mask=None"""
CHAINED = "\nThe above exception was the direct cause of the following exception:\n\n"
LONG_PATH = f"""\
Installing collected packages: tensorflow
ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: \
'C:\\\\Users\\\\kim\\\\{"include" * 36}.h'
HINT: This error might have occurred since this system does not have Windows Long Path support \
enabled."""
NO_FONT = """\
Command '['/usr/bin/python3', '-m', 'pip', 'install', '--no-deps', '--target', 'nanum', \
'koreanize-matplotlib==0.1.1']' returned non-zero exit status 1."""


def colab(name, message):
    return f"""\
{"-" * 75}
{name}                       Traceback (most recent call last)
/tmp/ipython-input-41.py in <cell line: 0>()
      6 try: rents = flats["월세"]
      7 except KeyError: rents = None
----> 8 report(net, flats, rents)

{name}: {message}
"""


def glyph(number, name):
    return f"""\
/usr/local/lib/python3.13/dist-packages/IPython/core/pylabtools.py:151: UserWarning: Glyph \
{number} (\\N{{{name}}}) missing from font(s) NanumBarunGothic.
  fig.canvas.print_figure(bytes_io, **kw)
"""


def keras(message):
    return INPUT_DIM + colab("ValueError", KERAS.format(message))


PASTES = [
    (glyph(50900, "HANGUL SYLLABLE WEOL"), ENTRY + "hangul-font"),
    (glyph(8722, "MINUS SIGN"), ENTRY + "hangul-font"),
    (glyph(24180, "CJK UNIFIED IDEOGRAPH-5E74"), ENTRY + "hangul-font"),
    (colab("CalledProcessError", NO_FONT), ENTRY + "hangul-font"),
    (colab("CalledProcessError", NO_FONT.replace("koreanize-matplotlib", "lxml")), NO_ENTRY),
    (INPUT_DIM + colab("ZeroDivisionError", "division by zero"), NO_ENTRY),
    (INPUT_DIM + colab("KeyboardInterrupt", ""), NO_ENTRY),
    (INPUT_DIM + colab("NameError", "name 'net' is not defined"), ENTRY + "name-error"),
    (colab("NameError", "name 'xrange' is not defined"), ENTRY + "python-2"),
    (colab("RuntimeError", "no data") + glyph(50900, "HANGUL SYLLABLE WEOL"), NO_ENTRY),
    (colab("KeyError", "'월세'") + CHAINED + colab("RuntimeError", "no rents"), NO_ENTRY),
    (
        colab("RuntimeError", "no rents") + CHAINED + colab("KeyError", "'월세'"),
        ENTRY + "key-error",
    ),
    (
        keras(
            'Invalid input shape for input Tensor("data:0", shape=(8,), dtype=float32). '
            "Expected shape (None, 8), but input has incompatible shape (8,)"
        ),
        ENTRY + "input-shape",
    ),
    (
        keras(
            'Input 0 of layer "dense_3" is incompatible with the layer: expected axis -1 of input '
            "shape to have value 5, but received input with shape (32, 8)"
        ),
        ENTRY + "input-shape",
    ),
    (keras("Cannot take the length of shape with unknown rank."), ENTRY + "unknown-rank"),
    (keras("as_list() is not defined on an unknown TensorShape."), NO_ENTRY),
    (colab("AttributeError", "'NoneType' object has no attribute 'head'"), NO_ENTRY),
    (
        "Traceback (most recent call last):\n"
        '  File "parsers.pyx", line 2061, in pandas._libs.parsers.raise_parser_error\n'
        "pandas.errors.ParserError: Error tokenizing data. C error: Expected 1 fields in line 4, "
        "saw 12",
        ENTRY + "tokenizing",
    ),
    (LONG_PATH, ENTRY + "long-paths"),
    (
        colab(
            "ValueError",
            "Rows 3 (서울), 9 (전국): may be a total or another summary of other rows.",
        ),
        LOAD,
    ),
    (
        colab(
            "ValueError", "열 이름('면적', '월세')이 모두 들어 있는 행이 없습니다. 표의 첫 부분은"
        ),
        LOAD,
    ),
    (colab("FileNotFoundError", "'월세.csv' 파일이 없습니다. 파일 이름을 확인하거나"), LOAD),
    ("18행(전국): 합계나 평균처럼 다른 행을 요약한 행일 수 있습니다.", LOAD),
    ("You must call `compile()` before using the model.", ENTRY + "not-compiled"),
]
