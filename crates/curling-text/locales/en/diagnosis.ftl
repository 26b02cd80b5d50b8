diagnosis-text = { $text }
