#pragma once

#include "core/fabric/element.h"

class QWidget;

namespace closeup {

class Presenter;

/// The words of a view or of a note, and one choice that goes with them.
struct Words {
    /// Missing for a note.
    std::optional<QString> title{};
    QString text{};
    bool isChosen = false;
};

struct WordsQuestion {
    QString heading;
    /// What "here" means in a quoted figure.
    Elements here;
    /// Beside the check box; empty for none.
    QString choice{};
};

/// Offers the model's figures to quote, and shows how the text will read. Nothing if the user declines.
std::optional<Words> askWords(QWidget* parent, const Presenter& presenter, const WordsQuestion& question, Words words);

} // namespace closeup
