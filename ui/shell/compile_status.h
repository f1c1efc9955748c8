#pragma once

#include <QObject>

class QLabel;

namespace oddscope::ui {

class Banner;
class Document;
struct JobFailure;

/// Puts the state of the diagram into words: its size, that it is out of date or a preview, and why a compile failed.
class CompileStatus : public QObject {
    Q_OBJECT

public:
    /// `summary` is for the status bar. `state` shows what lasts, and `notices` what has just happened.
    CompileStatus(Document& document, QLabel& summary, Banner& state, Banner& notices, QObject* parent);

    void setWorkspace(const QString& name);

private:
    QString summaryText() const;
    void showState();
    void showFailure(const JobFailure& failure);

    Document& document_;
    QLabel& summary_;
    Banner& state_;
    Banner& notices_;
    QString workspace_;
    QString failureText_; ///< while it is in `notices_`
};

} // namespace oddscope::ui
