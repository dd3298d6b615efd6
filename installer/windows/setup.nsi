; A title's installer and uninstaller. make-setup.sh lays out the files; docs/windows.md lists the
; options.

!include title.nsh
!include MUI2.nsh
OutFile install.exe
AllowSkipFiles off
SpaceTexts none

!define MUI_WELCOMEFINISHPAGE_BITMAP "${NSISDIR}/Contrib/Graphics/Wizard/nsis3-metro.bmp"
!define MUI_WELCOMEPAGE_TITLE $Label
!define MUI_WELCOMEPAGE_TITLE_3LINES
!define MUI_WELCOMEPAGE_TEXT "This puts the game on this computer and adds it to the Start menu.\
  $\r$\n$\r$\nIf it is here already, it is brought up to date, and the children's records are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "Ready to play"
!if /FileExists game/disc.txt
  !define MUI_FINISHPAGE_TEXT "$Label is in the Start menu. Keep the disc in while you play."
!else
  !define MUI_FINISHPAGE_TEXT "$Label is in the Start menu."
!endif
!define MUI_FINISHPAGE_RUN $INSTDIR\tumblebrick.exe
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!insertmacro MUI_PAGE_FINISH
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_COMPONENTSPAGE_TEXT_TOP "The children's records and paintings are kept unless you tick \
  them. They are shared by every Tumblebrick game, and cannot be brought back."
!insertmacro MUI_UNPAGE_COMPONENTS
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro _HasOption unused option yes no
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 ${option} $0
  IfErrors `${no}` `${yes}`
!macroend
!define HasOption `"" HasOption`

; A program that is running cannot be opened for writing.
!macro WaitForGameToClose
  ${DoWhile} ${FileExists} $INSTDIR\tumblebrick.exe
    FileOpen $0 $INSTDIR\tumblebrick.exe a
    ${If} $0 != ""
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
        "$Title is open. Close it, then try again." /SD IDCANCEL IDCANCEL`
      SetErrorLevel ${GAME_IS_OPEN}
      Quit
    ${EndIf}
  ${Loop}
!macroend

; By name, so that anything else that was put in the folder stays.
!macro RemoveGame
  ReadRegStr $0 SHCTX "${KEY}" Shortcut
  ${If} $0 != ""
    Delete $SMPROGRAMS\$0.lnk
  ${EndIf}
  Delete $INSTDIR\tumblebrick.exe
  Delete $INSTDIR\av*.dll
  Delete $INSTDIR\swscale*.dll
  Delete $INSTDIR\fribidi.dll
  Delete $INSTDIR\title.pak
  Delete $INSTDIR\title.ico
  Delete $INSTDIR\disc.txt
  RMDir /r $INSTDIR\licences
!macroend

Function ChooseFolder
  ReadRegStr $1 SHCTX "${KEY}" InstallLocation
  ${If} $1 != ""
  ${AndIf} ${FileExists} $1\uninstall.exe
    StrCpy $INSTDIR $1
  ${ElseIf} $INSTDIR != "" ; from /D=
    ${DirState} $INSTDIR $0
    ${If} $0 == 1
      !insertmacro Refuse ${FOLDER_NOT_EMPTY} "$INSTDIR is not empty. Choose a new folder."
    ${EndIf}
  ${ElseIf} ${HasOption} /ALLUSERS
    StrCpy $INSTDIR $PROGRAMFILES64\Tumblebrick\$Id
  ${Else}
    StrCpy $INSTDIR $LOCALAPPDATA\Programs\Tumblebrick\$Id
  ${EndIf}
FunctionEnd

Function .onInit
  !insertmacro ReadTitle
  !insertmacro CheckWindows
  ${If} ${HasOption} /ALLUSERS
    UserInfo::GetAccountType
    Pop $0
    ${If} $0 != Admin
      !insertmacro Refuse ${NEEDS_ADMINISTRATOR} "To install for all users, run this as administrator."
    ${EndIf}
    SetShellVarContext all
  ${EndIf}
  Call ChooseFolder
FunctionEnd

Section
  !insertmacro WaitForGameToClose
  !insertmacro RemoveGame
  SetOutPath $INSTDIR
  ; First, so that an installation that is cut short can be finished or removed.
  WriteUninstaller $INSTDIR\uninstall.exe
  WriteRegStr SHCTX "${KEY}" InstallLocation $INSTDIR
  WriteRegStr SHCTX "${KEY}" DisplayName $Title
  WriteRegStr SHCTX "${KEY}" DisplayVersion $Version
  WriteRegStr SHCTX "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr SHCTX "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegStr SHCTX "${KEY}" DisplayIcon $INSTDIR\uninstall.exe
  WriteRegStr SHCTX "${KEY}" Shortcut $Shortcut
  WriteRegDWORD SHCTX "${KEY}" NoModify 1
  WriteRegDWORD SHCTX "${KEY}" NoRepair 1
!if /FileExists title.pak
  SetCompress off ; it is compressed already
  File title.pak
  SetCompress auto
!endif
  File /r game/*
  SectionGetSize 0 $0
  WriteRegDWORD SHCTX "${KEY}" EstimatedSize $0
  CreateDirectory $SMPROGRAMS
!if /FileExists title.ico
  File title.ico
  CreateShortcut $SMPROGRAMS\$Shortcut.lnk $INSTDIR\tumblebrick.exe "" $INSTDIR\title.ico
!else
  CreateShortcut $SMPROGRAMS\$Shortcut.lnk $INSTDIR\tumblebrick.exe
!endif
SectionEnd

Section "un.The game"
  SectionIn RO
  !insertmacro WaitForGameToClose
  !insertmacro RemoveGame
  DeleteRegKey SHCTX "${KEY}"
  Delete $INSTDIR\uninstall.exe
  RMDir $INSTDIR
  ${GetParent} $INSTDIR $1
  ${GetFileName} $1 $0
  ${If} $0 == Tumblebrick
    RMDir $1
  ${EndIf}
SectionEnd

Section /o "un.The children's records and paintings" RECORDS
  SetShellVarContext current
  RMDir /r $APPDATA\tumblebrick
SectionEnd

Function un.onInit
  !insertmacro ReadTitle
  ${If} ${HasOption} /DELETERECORDS
    SectionSetFlags ${RECORDS} ${SF_SELECTED}
  ${EndIf}
  ReadRegStr $0 HKLM "${KEY}" InstallLocation
  ${If} $0 == $INSTDIR
    SetShellVarContext all
    UserInfo::GetAccountType
    Pop $0
    ${If} $0 != Admin
      ${IfNot} ${Silent}
        ExecShell runas $INSTDIR\uninstall.exe
      ${EndIf}
      SetErrorLevel ${NEEDS_ADMINISTRATOR}
      Quit
    ${EndIf}
  ${EndIf}
FunctionEnd
