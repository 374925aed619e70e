"""Trains a model on the 24 game with TRL's GRPOTrainer. Usage: train_grpo.py MODEL [STEPS]"""

import sys

from datasets import Dataset
from trl import GRPOConfig, GRPOTrainer

import tf24

test_rows = tf24.dataset(seed=1)[:200]
train_rows = tf24.dataset(seed=2, exclude=test_rows)

trainer = GRPOTrainer(
    model=sys.argv[1],
    reward_funcs=[tf24.rewards.make_trl(format_score=0.1, step_score=0.4), tf24.rewards.trl],
    args=GRPOConfig(
        output_dir="grpo-24",
        max_steps=int(sys.argv[2]) if len(sys.argv) > 2 else 500,
        reward_weights=[1.0, 0.0],  # the second reward is the accuracy, and is only logged
        max_completion_length=256,
        logging_steps=1,
        bf16=False,
        report_to="none",
    ),
    train_dataset=Dataset.from_list(train_rows),
    eval_dataset=Dataset.from_list(test_rows),
)
trainer.train()
