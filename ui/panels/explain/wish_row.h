#pragma once

#include "core/advice/chosen_reasons.h"

#include <QWidget>

class QComboBox;

namespace oddscope::ui {

class Document;

/// Asks for all reasons, or for those that avoid a feature, or for those that use one.
class WishRow : public QWidget {
    Q_OBJECT

public:
    explicit WishRow(const Document& document);

    /// Catches up with the document's features. A wish about a feature that has gone is withdrawn.
    void refresh(bool afresh);
    ReasonWishes wishes() const;

signals:
    void changed();

private:
    const Document& document_;
    QComboBox* kind_;
    QComboBox* feature_;
    QStringList names_;
};

} // namespace oddscope::ui
