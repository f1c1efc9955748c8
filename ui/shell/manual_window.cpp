#include "ui/shell/manual_window.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QDir>
#include <QListWidget>
#include <QRegularExpression>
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

QString pagePath(const QString& name) {
    return QStringLiteral(":/docs/manual/%1.md").arg(name);
}

QString textOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// The index, and then the pages in the order in which it links to them.
QStringList listedPages() {
    static const QRegularExpression link(R"(\]\(([^)#:]+\.md))");
    QStringList paths = {pagePath("index")};
    for (const QRegularExpressionMatch& match : link.globalMatch(textOf(paths.first()))) {
        paths.append(QDir::cleanPath(":/docs/manual/" + match.captured(1)));
    }
    paths.removeDuplicates();
    return paths;
}

/// The name by which a link reaches a heading, as on the usual Markdown hosts.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w\- ])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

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
    : QWidget(parent, Qt::Window), contents_(named(new QListWidget, "manualContents", tr("Pages of the manual"))),
      browser_(named(new QTextBrowser, "manualPage", tr("Manual"))) {
    setObjectName("manual");
    setWindowTitle(tr("Manual"));
    for (const QString& path : listedPages()) {
        auto* item = new QListWidgetItem(textOf(path).section('\n', 0, 0).section(' ', 1), contents_);
        item->setData(Qt::UserRole, QUrl("qrc" + path));
    }
    contents_->setSpacing(3);
    contents_->setWordWrap(true);
    contents_->setFrameShape(QFrame::NoFrame);
    browser_->setFrameShape(QFrame::NoFrame);
    browser_->setOpenLinks(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeSplitter(Qt::Horizontal, "manualSplitter", {{contents_, 210}, {browser_, 750}}));
    resize(960, 640);

    connect(contents_, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* item) { follow(item->data(Qt::UserRole).toUrl()); });
    connect(browser_, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    connect(browser_, &QTextBrowser::sourceChanged, this, &ManualWindow::dress);
    for (const auto key : {QKeySequence::Cancel, QKeySequence::Close}) {
        connect(new QShortcut(key, this), &QShortcut::activated, this, &QWidget::close);
    }
}

void ManualWindow::showTopic(const QString& topic) {
    const QString path = pagePath(topic.section('#', 0, 0));
    QUrl url("qrc" + (QFile::exists(path) ? path : pagePath("index")));
    url.setFragment(topic.section('#', 1));
    show();
    raise();
    activateWindow();
    browser_->setFocus();
    follow(url);
}

void ManualWindow::follow(const QUrl& link) {
    const QUrl url = browser_->source().resolved(link);
    if (url.scheme() == "https" || url.scheme() == "http") {
        QDesktopServices::openUrl(url);
    } else if (url.scheme() == "qrc" && QFile::exists(':' + url.path())) {
        browser_->setSource(url, QTextDocument::MarkdownResource);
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

    const QSignalBlocker quiet(contents_);
    for (int row = 0; row < contents_->count(); ++row) {
        if (contents_->item(row)->data(Qt::UserRole).toUrl().path() == url.path()) {
            contents_->setCurrentRow(row);
        }
    }
}

} // namespace oddscope::ui
