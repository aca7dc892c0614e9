#!/bin/sh
# Trains the English model's composers: models/train-composers.sh CORPUS
# They are tied to english.polyseme's checksum, so run this whenever that file changes.
set -eu
corpus=${1:?name the folder of the corpus}
here=$(dirname "$0")
polyseme=${POLYSEME:-polyseme}

for kind in lstm gru rnn cnn; do
    "$polyseme" train-composer "$corpus"/*.jsonl.zst --model "$here/english.polyseme" \
        --compose "$kind" --max-words 300000 --epochs 1
done
