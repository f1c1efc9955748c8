#pragma once

#include "core/base/error.h"
#include "ui/document/subject.h"
#include "ui/jobs/job.h"

#include <QCoreApplication>
#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;

namespace oddscope::ui {

class ReadingOptions;
struct ReadingFacts;

/// A dialog that works a result out from a table of cases, in the background and anew after each change of a setting.
/// It can be accepted only while it shows a result, and closing it cancels the work.
class TableDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::TableDialog)

public:
    /// With what the user has said about how to read it.
    const TableFile& file() const { return file_; }
    void done(int result) override;

protected:
    /// `name` starts the objectNames of the dialog and its parts. `size` is in lines of text.
    TableDialog(QWidget* parent, TableFile file, const QString& name, const QString& acceptText, QWidget* content,
                QSize size);

    /// Starts to read file(). It is called again whenever the user changes how.
    virtual void read() = 0;
    Job& job() { return job_; }
    void showFacts(const ReadingFacts& facts);
    void showWork(const QString& text);
    void showResult(const QString& verdict, QStringList notes, const std::vector<Warning>& warnings);

private:
    TableFile file_;
    QPlainTextEdit* notes_;
    QLabel* verdict_;
    QProgressBar* progress_;
    ReadingOptions* reading_;
    QPushButton* accept_ = nullptr;
    Job job_;
};

} // namespace oddscope::ui
