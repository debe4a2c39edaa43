#include "app/picture_options.h"

#include "core/base/text.h"
#include "ui/export/picture_file.h"
#include "ui/theme/theme.h"

namespace closeup {

Options pictureOptions() {
    return {{"--size", "WxH", Text::tr("In pixels (1920x1080)"), Use::Optional, parsePictureSize},
            {"--theme", "NAME", Text::tr("dark or light")}};
}

QSize pictureSizeFrom(const Arguments& arguments) {
    return parsePictureSize(arguments.value("--size", "1920x1080"));
}

const Theme& themeFrom(const Arguments& arguments) {
    return arguments.choice("--theme", {"dark", "light"}, 0) == 0 ? Theme::dark() : Theme::light();
}

} // namespace closeup
