#include "ui/panels/cases/table_dialog.h"

#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/panels/cases/reading_options.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLocale>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>

#include <algorithm>

namespace oddscope::ui {

TableDialog::TableDialog(QWidget* parent, TableFile file, const QString& name, const QString& acceptText,
                         QWidget* content, QSize size)
    : QDialog(parent), file_(std::move(file)), notes_(new QPlainTextEdit), verdict_(headingLabel()),
      progress_(new QProgressBar), reading_(new ReadingOptions) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    accept_ = buttons->addButton(acceptText, QDialogButtonBox::AcceptRole);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    buttons->setFocusProxy(nullptr); // with the other button as its proxy, Tab would pass over Cancel
    setObjectName(name + "Dialog");
    accept_->setObjectName(name + "Accept");
    verdict_->setObjectName(name + "Verdict");
    identify(notes_, qPrintable(name + "Notes"), tr("Notes on the table"));
    identify(progress_, qPrintable(name + "Progress"), tr("Share of the work done"));
    notes_->setReadOnly(true);
    notes_->setTabChangesFocus(true);
    notes_->hide();
    progress_->setFixedWidth(12 * fontMetrics().height());

    auto* status = new QHBoxLayout;
    status->addWidget(verdict_, 1);
    status->addWidget(progress_);
    auto* foot = new QHBoxLayout;
    foot->addWidget(reading_);
    foot->addWidget(buttons, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(content, 1);
    layout->addWidget(notes_);
    layout->addLayout(status);
    layout->addLayout(foot);
    const QSize room = screen()->availableSize().expandedTo(parent ? parent->window()->size() : QSize());
    resize((size * fontMetrics().height()).boundedTo(room * 0.9));

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&job_, &Job::progressed, this, [this](double share) {
        progress_->setValue(static_cast<int>(100 * share));
        progress_->setVisible(job_.running());
    });
    connect(&job_, &Job::failed, this, [this](const JobFailure& failure) {
        notes_->hide();
        showWork(failure.text);
    });
    connect(reading_, &ReadingOptions::chosen, this, [this](const TableFile& chosen) {
        file_ = chosen;
        read();
    });
    reading_->setFile(file_);
}

void TableDialog::done(int result) {
    QDialog::done(accept_->isEnabled() ? result : Rejected);
}

void TableDialog::showFacts(const ReadingFacts& facts) {
    reading_->showFacts(facts);
}

void TableDialog::showWork(const QString& text) {
    accept_->setEnabled(false);
    progress_->hide();
    verdict_->setText(text);
}

void TableDialog::showResult(const QString& verdict, QStringList notes, const std::vector<Warning>& warnings) {
    for (const auto& [place, cause] : warnings) {
        notes << (place.line > 0 ? tr("Line %1: %2").arg(QLocale().toString(place.line), translated(cause))
                                 : translated(cause));
    }
    constexpr int mostLines = 4;
    notes_->setPlainText(notes.join(u'\n'));
    notes_->setFixedHeight(std::min(static_cast<int>(notes.size()) + 1, mostLines) * fontMetrics().lineSpacing() + 12);
    notes_->setVisible(!notes.isEmpty());
    progress_->hide();
    verdict_->setText(verdict);
    accept_->setEnabled(true);
    accept_->setDefault(true);
}

} // namespace oddscope::ui
