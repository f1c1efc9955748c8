#pragma once

#include "ui/document/change.h"

#include <QComboBox>

#include <optional>

namespace oddscope::ui {

class Document;

/// Asks which decision a change is to reach. It shows only where there is a choice.
class GoalBox : public QComboBox {
    Q_OBJECT

public:
    explicit GoalBox(const Document& document);

    /// Catches up with the document. The goal stays for as long as a decision has its name.
    void refresh(Changes changes);
    /// Nothing for any other decision.
    std::optional<int> wanted() const;

private:
    const Document& document_;
    QStringList names_;
};

} // namespace oddscope::ui
