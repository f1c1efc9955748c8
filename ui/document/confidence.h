#pragma once

#include <QObject>

class QDoubleSpinBox;

namespace oddscope::ui {

class Document;

/// How sure the user wants to be: of a probable reason, and of a decision before the tests stop.
class Confidence : public QObject {
    Q_OBJECT

public:
    static constexpr double usual = 0.95;

    static Confidence& of(Document& document);

    double value() const { return value_; }
    void set(double value);
    /// A box that shows it and sets it, in per cent.
    QDoubleSpinBox* makeBox(const char* objectName);

signals:
    void changed();

private:
    using QObject::QObject;

    double value_ = usual;
};

} // namespace oddscope::ui
