"""One bfloat16 training step of a public model, with its real weights. capture_all.py captures it for each model.

It needs torch and transformers. The weights come from the Hugging Face Hub; the inputs are made here.
"""

import argparse
from pydoc_data.topics import topics

import numpy as np
import torch
import transformers

DTYPE = torch.bfloat16


def tokens(model, rows, length):
    """Of English text: Python's own help."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(model)
    texts = [topics[name] for name in ("execmodel", "objects", "naming", "exceptions")[:rows]]
    return tokenizer, tokenizer(texts, max_length=length, truncation=True, return_tensors="np")["input_ids"]


def images(count):
    """Smooth patches with fine noise, scaled as normalised photographs are."""
    random = np.random.default_rng(0)
    patches = random.normal(size=(count, 3, 14, 14)).repeat(16, 2).repeat(16, 3)
    pixels = (patches + 0.3 * random.normal(size=patches.shape)).clip(-2.1, 2.6)
    return {"pixel_values": torch.tensor(pixels, dtype=DTYPE), "labels": torch.tensor(random.integers(0, 1000, count))}


def llama(model):
    ids = torch.tensor(tokens(model, 1, 512)[1])
    return transformers.AutoModelForCausalLM, {"input_ids": ids, "labels": ids, "use_cache": False}


def bert(model):
    """Every seventh token is masked, and the second text is padded."""
    tokenizer, ids = tokens(model, 2, 128)
    labels, attended = ids.copy(), ids * 0 + 1
    ids[:, 3::7] = tokenizer.mask_token_id
    ids[1, 96:], attended[1, 96:] = tokenizer.pad_token_id, 0
    labels[ids != tokenizer.mask_token_id] = -100
    inputs = {"input_ids": ids, "attention_mask": attended, "labels": labels}
    return transformers.AutoModelForMaskedLM, {name: torch.tensor(value) for name, value in inputs.items()}


def resnet(model):
    return transformers.AutoModelForImageClassification, images(4)


def vit(model):
    return transformers.AutoModelForImageClassification, images(2)


def whisper(model):
    """Ten seconds of a rising tone."""
    seconds = np.arange(160_000) / 16_000
    sound = 0.3 * np.sin(2 * np.pi * (200 + 40 * seconds) * seconds)
    extractor = transformers.AutoFeatureExtractor.from_pretrained(model)
    spectrogram = extractor(sound, sampling_rate=16_000, return_tensors="np")["input_features"]
    inputs = {"input_features": torch.tensor(spectrogram, dtype=DTYPE), "labels": torch.tensor(tokens(model, 1, 64)[1])}
    return transformers.AutoModelForSpeechSeq2Seq, inputs | {"use_cache": False}


ARCHITECTURES = {prepare.__name__: prepare for prepare in (llama, bert, resnet, vit, whisper)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("architecture", choices=ARCHITECTURES)
    parser.add_argument("model", help="its name on the Hub, or a folder")
    options = parser.parse_args()
    prepare, name = ARCHITECTURES[options.architecture], options.model
    torch.manual_seed(0)
    loader, inputs = prepare(name)
    model = loader.from_pretrained(name, dtype=DTYPE).train()
    optimiser = torch.optim.AdamW(model.parameters(), lr=1e-4)
    loss = model(**inputs).loss
    loss.backward()
    optimiser.step()
    print(f"{name}: loss {loss.item():.4f}")


if __name__ == "__main__":
    main()
