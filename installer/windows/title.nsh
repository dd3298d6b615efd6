; What setup.nsi and autoplay.nsi share. A title's names are read from title.txt when the program
; runs. They never pass through this language, so no character in them means anything.

Target amd64-unicode
ManifestDPIAware true
ManifestSupportedOS Win10
RequestExecutionLevel user
SetCompressor lzma
!if /FileExists title.ico
  !define MUI_ICON title.ico
  !define MUI_UNICON title.ico
  Icon title.ico
!endif

!include FileFunc.nsh
!include LogicLib.nsh
!include WinVer.nsh

Var Id        ; fit for a folder's name
Var Title
Var Label     ; the title with each & doubled, as a dialog needs it
Var Shortcut  ; the title, fit for a file's name
Var Version
Name $Title $Label
BrandingText " "

; Its InstallLocation is also the flag that autoplay looks for.
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tumblebrick.$Id"

; Exit statuses, with Windows's own meanings.
!define FOLDER_NOT_EMPTY 145
!define GAME_IS_OPEN 32
!define NEEDS_ADMINISTRATOR 740
!define OLD_WINDOWS 1150

!macro Refuse status message
  MessageBox MB_OK|MB_ICONEXCLAMATION "${message}" /SD IDOK
  SetErrorLevel ${status}
  Quit
!macroend

!macro ReadLine variable
  FileReadUTF16LE $0 ${variable}
  StrCpy ${variable} ${variable} -2
!macroend

!macro ReadTitle
  InitPluginsDir
  File /oname=$PLUGINSDIR\title.txt title.txt
  FileOpen $0 $PLUGINSDIR\title.txt r
  !insertmacro ReadLine $Id
  !insertmacro ReadLine $Title
  !insertmacro ReadLine $Label
  !insertmacro ReadLine $Shortcut
  !insertmacro ReadLine $Version
  FileClose $0
!macroend

; Version 1903 is the first that lets a program use UTF-8 for file names.
!macro CheckWindows
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${AtLeastBuild} 18362
    !insertmacro Refuse ${OLD_WINDOWS} "$Title needs Windows 10 (May 2019 or later) or Windows 11."
  ${EndIf}
!macroend
