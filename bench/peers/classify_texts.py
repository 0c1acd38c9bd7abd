"""Predicts text classes with TF-IDF and a linear SVM. Reads a JSON list of jobs, and prints each job's predictions."""

import json
import sys

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC


def predict_labels(job):
    # Chinese has no spaces, so its features are sequences of one to three characters.
    features = {"analyzer": "char", "ngram_range": (1, 3)} if job["language"] == "zh" else {"ngram_range": (1, 2)}
    model = make_pipeline(TfidfVectorizer(sublinear_tf=True, **features), LinearSVC(random_state=0))
    return model.fit(job["texts"], job["labels"]).predict(job["test"]).tolist()


print(json.dumps([predict_labels(job) for job in json.load(sys.stdin)]))
