#pragma once

#include "app/command.h"

#include <QSize>

namespace closeup {

struct Theme;

/// --size and --theme.
Options pictureOptions();
QSize pictureSizeFrom(const Arguments& arguments);
const Theme& themeFrom(const Arguments& arguments);

} // namespace closeup
