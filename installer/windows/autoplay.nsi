; What a disc runs: checks the computer, then offers to install the game, or to play it if it is
; installed. With /S it does not ask.

!include title.nsh
OutFile autoplay.exe
Caption $Title

!define SMALLEST_WIDTH 640
!define SMALLEST_HEIGHT 480

Function CheckComputer
  !insertmacro CheckWindows
  StrCpy $2 ""
  System::Call 'user32::GetSystemMetrics(i 0) i .r0'
  System::Call 'user32::GetSystemMetrics(i 1) i .r1'
  ${If} $0 < ${SMALLEST_WIDTH}
  ${OrIf} $1 < ${SMALLEST_HEIGHT}
    StrCpy $2 "$\n$\nThe screen is smaller than ${SMALLEST_WIDTH} by ${SMALLEST_HEIGHT}, so the \
      pictures may be hard to see."
  ${EndIf}
  System::Call 'winmm::waveOutGetNumDevs() i .r0'
  ${If} $0 = 0
    StrCpy $2 "$2$\n$\nThis computer has no sound. The game talks, so plug in speakers or headphones."
  ${EndIf}
FunctionEnd

Function FindGame
  ReadRegStr $INSTDIR HKCU "${KEY}" InstallLocation
  ${If} $INSTDIR == ""
  ${OrIfNot} ${FileExists} $INSTDIR\tumblebrick.exe
    ReadRegStr $INSTDIR HKLM "${KEY}" InstallLocation
  ${EndIf}
  ${IfNot} ${FileExists} $INSTDIR\tumblebrick.exe
    StrCpy $INSTDIR ""
  ${EndIf}
FunctionEnd

!macro Offer question
  ${If} ${Cmd} `MessageBox MB_YESNO|MB_ICONQUESTION|MB_SETFOREGROUND "${question}$2" /SD IDYES IDNO`
    SetErrorLevel 0
    Quit
  ${EndIf}
!macroend

Function .onInit
  !insertmacro ReadTitle
  Call CheckComputer
  Call FindGame
  StrCpy $0 0
  ${If} $INSTDIR != ""
    !insertmacro Offer "Play $Title?"
    SetOutPath $INSTDIR
    Exec '"$INSTDIR\tumblebrick.exe"'
  ${ElseIf} ${Silent}
    ExecWait '"$EXEDIR\install.exe" /S' $0
  ${Else}
    !insertmacro Offer "Install $Title on this computer?"
    Exec '"$EXEDIR\install.exe"'
  ${EndIf}
  SetErrorLevel $0
  Quit
FunctionEnd

Section
SectionEnd
