#!/bin/sh
# Trains the English models: models/train.sh CORPUS WORK_DIR
# The labels name one run's topics. After a new run of LDA, write them again and rerun this.
set -eu
corpus=${1:?name the folder of the corpus}
work=${2:?name a folder for the checkpoints}
here=$(dirname "$0")
polyseme=${POLYSEME:-polyseme}

train() {
    "$polyseme" train "$corpus"/*.jsonl.zst --work-dir "$work" "$@" \
        --dim 300 --epochs 6 --sample 0.00005 \
        --stop-words "$here/english-stop-words.txt" \
        --examples "$here/english-examples.tsv" \
        --licence "CC BY-SA 4.0" \
        --credit "English and Simple English Wikipedia contributors (CC BY-SA 3.0)" \
        --credit "Project Gutenberg (public domain in the USA)" \
        --credit "Open American National Corpus" \
        --credit "OpenStax, Rice University (CC BY 3.0)" \
        --credit "Wikinews contributors (CC BY 2.5)"
}

train -o "$here/english-clusters.polyseme" --name "English, clustered" --senses clusters --size 4MB
train -o "$here/english.polyseme" --name English --topics 50 --sweeps 150 \
    --labels "$here/english-labels.tsv"
"$polyseme" quantise --work-dir "$work" --size 2.5MB -o "$here/english-lite.polyseme"
