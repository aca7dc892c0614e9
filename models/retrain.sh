#!/usr/bin/env bash
# Trains every shipped file again: models/retrain.sh INPUTS WORK_DIR
#
# INPUTS holds the files of inputs.sha256. Repeat the command to resume: a file is skipped if its
# recipe and all that it was made from are unchanged. After a change to the trainer itself, name a
# new WORK_DIR. Side files are tied to their model's checksum, so nothing here is replaced until all
# are made. $POLYSEME names the command.
#
# The labels name one run's topics. After a new run of LDA, write them again and repeat this.
set -euo pipefail
inputs=${1:?name the folder that holds corpus/, dictionary/ and eval/}
work=${2:?name a folder for the checkpoints}
here=$(cd "$(dirname "$0")" && pwd)
export POLYSEME=${POLYSEME:-polyseme}

if ! (cd "$inputs" && sha256sum --check --quiet "$here/inputs.sha256" >&2); then
    echo "error: $inputs does not hold the files that $here/inputs.sha256 lists" >&2
    exit 1
fi
# In full, so that a recipe reads the same from any folder.
inputs=$(cd "$inputs" && pwd)
work=$(mkdir -p "$work" && cd "$work" && pwd)
corpus=()
while read -r _ file; do
    [[ $file != corpus/* ]] || corpus+=("$inputs/$file")
done <"$here/inputs.sha256"

made=()

# step NAME FILE... -- COMMAND...
# Has the command write NAME, unless the same one has done so from the same FILEs and inputs.
step() {
    local name=$1 files=("$here/inputs.sha256") recipe
    shift
    while [ "$1" != -- ]; do files+=("$1") && shift; done
    shift
    recipe=$(sha256sum "${files[@]}" && printf '%s\n' "$@")
    local output=$work/$name record=$work/$name.done
    if [ -f "$output" ] && cmp -s "$record" <(echo "$recipe" && sha256sum "$output"); then
        echo "$name is up to date" >&2
    else
        echo "Training $name" >&2
        "$@" -o "$output"
        (echo "$recipe" && sha256sum "$output") >"$record"
    fi
    made+=("$name")
}

lists=("$here/english-stop-words.txt" "$here/english-examples.tsv")
train=(
    train "${corpus[@]}" --dim 300 --epochs 6 --sample 0.00005
    --stop-words "${lists[0]}" --examples "${lists[1]}"
    --licence "CC BY-SA 4.0"
    --credit "English and Simple English Wikipedia contributors (CC BY-SA 3.0)"
    --credit "Project Gutenberg (public domain in the USA)"
    --credit "Open American National Corpus"
    --credit "OpenStax, Rice University (CC BY 3.0)"
    --credit "Wikinews contributors (CC BY 2.5)"
)
step english.polyseme "${lists[@]}" "$here/english-labels.tsv" -- \
    "$POLYSEME" "${train[@]}" --work-dir "$work/topics" \
    --name English --topics 50 --sweeps 150 --labels "$here/english-labels.tsv"
step english-lite.polyseme "$work/english.polyseme" -- \
    "$POLYSEME" quantise --work-dir "$work/topics" --size 2.5MB
step english-clusters.polyseme "${lists[@]}" -- \
    "$POLYSEME" "${train[@]}" --work-dir "$work/clusters" \
    --name "English, clustered" --senses clusters --size 4MB

for model in english english-lite; do
    step "$model.dictionary" "$work/$model.polyseme" \
        "$here"/{train-dictionary.sh,english-glossary.tsv,everyday-calibration.tsv,wordnet-licence.txt} -- \
        sh "$here/train-dictionary.sh" "$work/$model.polyseme" \
        "$inputs"/{dictionary/wordnet-3.0.xml.zst,dictionary/semcor.jsonl.zst,eval/wic/dev.data.txt,corpus}
done

for kind in lstm gru rnn cnn; do
    step "english.$kind.composer" "$work/english.polyseme" -- \
        "$POLYSEME" train-composer "${corpus[@]}" --model "$work/english.polyseme" \
        --compose "$kind" --max-words 300000 --epochs 1
done

for name in "${made[@]}"; do
    cmp -s "$work/$name" "$here/$name" || cp "$work/$name" "$here/$name"
done
echo "The ${#made[@]} files are in $here. Next: npm run bundle" >&2
