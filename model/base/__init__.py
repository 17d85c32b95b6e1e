"""What every layer needs: arrays, memos, progress, messages, limits and number formats."""
