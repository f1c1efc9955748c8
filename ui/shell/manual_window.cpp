#include "ui/shell/manual_window.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/shell/manual_pages.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QShortcut>
#include <QSplitter>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

namespace oddscope::ui {
namespace {

constexpr int pageMargin = 22;

void fitPictures(const QTextBlock& block, const QUrl& page, int width, qreal pixelRatio) {
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        QTextImageFormat format = part.fragment().charFormat().toImageFormat();
        if (!format.isValid()) {
            continue;
        }
        // Scaled here, since the text layout would do it without smoothing.
        QImage picture(':' + page.resolved(QUrl(format.name())).path());
        if (picture.width() > width) {
            picture = picture.scaledToWidth(qRound(width * pixelRatio), Qt::SmoothTransformation);
            picture.setDevicePixelRatio(pixelRatio);
            QTextDocument& document = *QTextCursor(block).document();
            document.addResource(QTextDocument::ImageResource, document.baseUrl().resolved(QUrl(format.name())),
                                 picture);
        }
    }
}

void dressTables(QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(0);
            format.setCellSpacing(0);
            format.setTopMargin(8);
            format.setCellPadding(5);
            format.setBottomMargin(10);
            table->setFormat(format);
            for (int row = 0; row < table->rows(); row += 2) {
                for (int column = 0; column < table->columns(); ++column) {
                    QTextTableCell cell = table->cellAt(row, column);
                    QTextCharFormat shaded = cell.format();
                    shaded.setBackground(theme().tint(theme().line, row == 0 ? 0.16 : 0.07));
                    cell.setFormat(shaded);
                }
            }
        }
    }
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), search_(named(new QLineEdit, "manualSearch", tr("Search the manual"))),
      nothingFound_(hintLabel(tr("No section has all these words."))),
      contents_(named(new QListWidget, "manualContents", tr("Pages of the manual"))),
      browser_(named(new QTextBrowser, "manualPage", tr("Manual"))) {
    setObjectName("manual");
    setWindowTitle(tr("Manual"));
    search_->setPlaceholderText(search_->accessibleName());
    search_->setClearButtonEnabled(true);
    contents_->setSpacing(3);
    contents_->setWordWrap(true);
    contents_->setFrameShape(QFrame::NoFrame);
    browser_->setFrameShape(QFrame::NoFrame);
    browser_->setOpenLinks(false);
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(6, 6, 0, 6);
    column->addWidget(search_);
    column->addWidget(nothingFound_);
    column->addWidget(contents_);
    listContents();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeSplitter(Qt::Horizontal, "manualSplitter", {{side, 240}, {browser_, 760}}));
    resize(1000, 640);

    connect(contents_, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* item) { follow(item->data(Qt::UserRole).toUrl()); });
    connect(search_, &QLineEdit::textChanged, this, &ManualWindow::listContents);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        if (contents_->count() > 0) {
            contents_->setCurrentRow((contents_->currentRow() + 1) % contents_->count());
        }
    });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, [this] {
        search_->setFocus();
        search_->selectAll();
    });
    connect(browser_, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    connect(browser_, &QTextBrowser::sourceChanged, this, &ManualWindow::dress);
    for (const auto key : {QKeySequence::Cancel, QKeySequence::Close}) {
        connect(new QShortcut(key, this), &QShortcut::activated, this, &QWidget::close);
    }
}

void ManualWindow::showTopic(const QString& topic) {
    search_->clear();
    show();
    raise();
    activateWindow();
    browser_->setFocus();
    follow(manualUrl(topic));
}

QStringList ManualWindow::searchedWords() const {
    return search_->text().split(' ', Qt::SkipEmptyParts);
}

void ManualWindow::listContents() {
    const QSignalBlocker quiet(contents_);
    contents_->clear();
    for (const ManualEntry& entry : searchedWords().isEmpty() ? manualPages() : searchManual(searchedWords())) {
        (new QListWidgetItem(entry.title, contents_))->setData(Qt::UserRole, entry.url);
    }
    nothingFound_->setVisible(contents_->count() == 0);
    markPlace();
}

void ManualWindow::markPlace() {
    QList<QTextEdit::ExtraSelection> marks;
    QTextCharFormat marked;
    marked.setBackground(theme().tint(theme().highlight, 0.35));
    for (const QString& word : searchedWords()) {
        for (QTextCursor found; !(found = browser_->document()->find(word, found)).isNull();) {
            marks.append({found, marked});
        }
    }
    browser_->setExtraSelections(marks);

    const QSignalBlocker quiet(contents_);
    for (int row = 0; row < contents_->count() && searchedWords().isEmpty(); ++row) {
        if (contents_->item(row)->data(Qt::UserRole).toUrl().path() == browser_->source().path()) {
            contents_->setCurrentRow(row);
        }
    }
}

void ManualWindow::follow(const QUrl& link) {
    const QUrl url = browser_->source().resolved(link);
    if (url.scheme() == "https" || url.scheme() == "http") {
        QDesktopServices::openUrl(url);
    } else if (url.scheme() == "qrc" && QFile::exists(':' + url.path())) {
        browser_->setSource(url, QTextDocument::MarkdownResource);
        markPlace(); // not in dress(), where source() is still the page before
    }
}

void ManualWindow::dress(const QUrl& url) {
    QTextDocument& document = *browser_->document();
    document.setDocumentMargin(pageMargin);
    dressTables(document);
    QTextBlock wanted;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        fitPictures(block, url, browser_->width() - 3 * pageMargin, devicePixelRatio());
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(block == document.begin() ? 0 : 18);
            format.setBottomMargin(6);
            QTextCursor(block).setBlockFormat(format);
            if (anchorOf(block.text()) == url.fragment()) {
                wanted = block;
            }
        }
    }
    document.markContentsDirty(0, document.characterCount());
    if (wanted.isValid()) {
        document.documentLayout()->documentSize(); // finishes the layout, which sets the scroll bar's range
        browser_->verticalScrollBar()->setValue(qRound(document.documentLayout()->blockBoundingRect(wanted).top()));
    }
}

} // namespace oddscope::ui
