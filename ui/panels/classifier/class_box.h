#pragma once

#include <QComboBox>

namespace oddscope::ui {

/// A list of variables that narrows as one types a part of a name. Every choice comes as activated().
class ClassBox : public QComboBox {
    Q_OBJECT

public:
    ClassBox();

    /// `current` is -1 for none.
    void showVariables(const QStringList& names, int current);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void chooseTyped();
    void showCurrent();

    QStringList names_;
};

} // namespace oddscope::ui
